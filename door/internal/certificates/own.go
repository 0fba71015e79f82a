package certificates

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"slices"
	"time"

	"porthole/internal/files"
)

// ownFile holds the key and the self-signed certificate that are used if the sysop has none. Backups know it by its name.
const ownFile = "tls_host_ecdsa_key"

func readPair(certificatePath, keyPath string) (tls.Certificate, error) {
	certificate, err := files.Read(certificatePath, files.MostKeyFile)
	if err != nil {
		return tls.Certificate{}, err
	}
	key, err := files.Read(keyPath, files.MostKeyFile)
	if err != nil {
		return tls.Certificate{}, err
	}
	return tls.X509KeyPair(certificate, key)
}

// ownPair keeps its certificate for as long as that names every host, since callers pin it.
func ownPair(path string, hosts []string) (tls.Certificate, error) {
	text, err := files.Private(path, func() ([]byte, error) {
		key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		if err != nil {
			return nil, err
		}
		machine, _ := os.Hostname()
		return selfSigned(key, append([]string{"localhost", "127.0.0.1", "::1", machine}, hosts...))
	})
	if err != nil {
		return tls.Certificate{}, err
	}
	pair, err := tls.X509KeyPair(text, text)
	if err != nil || len(unnamed(pair, hosts)) == 0 {
		return pair, err
	}
	// The old names stay, or two servers on one folder would each undo the other's.
	names := slices.Concat(pair.Leaf.DNSNames, unnamed(pair, hosts))
	for _, address := range pair.Leaf.IPAddresses {
		names = append(names, address.String())
	}
	if text, err = selfSigned(pair.PrivateKey.(crypto.Signer), names); err == nil {
		err = files.Write(path, text, files.PrivateMode)
	}
	if err != nil {
		return pair, err
	}
	return tls.X509KeyPair(text, text)
}

// unnamed gives the hosts for which a certificate would fail a caller's check.
func unnamed(pair tls.Certificate, hosts []string) []string {
	return slices.DeleteFunc(slices.Clone(hosts), func(host string) bool { return pair.Leaf.VerifyHostname(host) == nil })
}

func selfSigned(key crypto.Signer, hosts []string) ([]byte, error) {
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "Porthole"},
		NotBefore: time.Now().AddDate(0, 0, -1), NotAfter: time.Now().AddDate(30, 0, 0),
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	for _, host := range hosts {
		if address := net.ParseIP(host); address != nil {
			template.IPAddresses = append(template.IPAddresses, address)
		} else if host != "" {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	private, err := x509.MarshalPKCS8PrivateKey(key)
	return append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...), err
}
