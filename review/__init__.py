"""Check and release: claims, the verifier, the gate and the record."""
