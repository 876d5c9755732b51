#include <gnutls/gnutls.h>
#include <gnutls/x509.h>

// Swift cannot call a macro, nor use a global variable from more than one thread.

static inline int generate_p256_key(gnutls_x509_privkey_t key) {
    return gnutls_x509_privkey_generate(key, GNUTLS_PK_ECDSA, GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_SECP256R1), 0);
}

static inline void free_datum(gnutls_datum_t *datum) { gnutls_free(datum->data); }
