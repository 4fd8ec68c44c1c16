"""The signature and the encryption of WeCom's callbacks."""

import base64
import hashlib
import hmac

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.padding import PKCS7


def signed(token: str, signature: str, timestamp: str, nonce: str, ciphertext: str) -> bool:
    expected = hashlib.sha1("".join(sorted([token, timestamp, nonce, ciphertext])).encode()).hexdigest()
    return hmac.compare_digest(signature.encode(), expected.encode())


def decrypt(aes_key: str, corp_id: str, ciphertext: str) -> bytes:
    """Raises ValueError unless it was encrypted with this key for this company."""
    key = base64.b64decode(aes_key + "=")
    decryptor = Cipher(algorithms.AES(key), modes.CBC(key[:16])).decryptor()
    unpadder = PKCS7(256).unpadder()  # WeCom pads to 32 bytes, twice AES's own block
    padded = decryptor.update(base64.b64decode(ciphertext)) + decryptor.finalize()
    plain = unpadder.update(padded) + unpadder.finalize()
    end = 20 + int.from_bytes(plain[16:20], "big")
    if plain[end:] != corp_id.encode():
        raise ValueError("it is for another company")
    return plain[20:end]
