"""The Temporal side: connecting, the codec, signalling, reading histories and rebuilding."""
