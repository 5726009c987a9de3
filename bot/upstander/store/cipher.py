"""Encrypt stored text, and fingerprint it without revealing it."""

import hmac
import json
import os
from typing import Any

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

_NONCE_BYTES = 12


class Cipher:
    def __init__(self, key: str) -> None:
        def derive(purpose: bytes) -> bytes:
            return HKDF(SHA256(), length=32, salt=None, info=purpose).derive(key.encode())

        self._aes = AESGCM(derive(b"upstander text"))
        self._fingerprint_key = derive(b"upstander fingerprint")
        self.key_check = derive(b"upstander key check")  # safe to store

    def encrypt(self, plain: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._aes.encrypt(nonce, plain, None)

    def decrypt(self, sealed: bytes) -> bytes:
        return self._aes.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)

    def seal(self, fields: dict[str, Any]) -> bytes:
        return self.encrypt(json.dumps(fields).encode())

    def unseal(self, sealed: bytes) -> dict[str, Any]:
        return dict(json.loads(self.decrypt(sealed)))

    def fingerprint(self, guild_id: int, text: str) -> bytes:
        """Equal for equal text within one server, and unrelated between servers."""
        message = f"{guild_id} {text}".encode(errors="replace")
        return hmac.digest(self._fingerprint_key, message, "sha256")[:16]
