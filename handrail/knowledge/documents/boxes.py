"""Tick boxes and ticks. In a symbol font they are stored as letters, or as codes that mean nothing alone."""

TICKED, EMPTY = "☑", "☐"
SYMBOLS = {
    "wingdings2": {
        0x4F: "✗",
        0x50: "✓",
        0x51: "☒",
        0x52: TICKED,
        0x53: "☒",
        0x54: "☒",
        0x2A: EMPTY,
        0xA3: EMPTY,
    },
    "wingdings": {0xFB: "✗", 0xFC: "✓", 0xFD: "☒", 0xFE: TICKED, 0x78: "☒", 0xE0: "→"}
    | dict.fromkeys([0x6F, 0x70, 0x71, 0x72, 0xA8], EMPTY),
    "zapfdingbats": {0x33: "✓", 0x34: "✓", 0x35: "✗", 0x36: "✗", 0x37: "✗", 0x38: "✗"}
    | dict.fromkeys([0x6F, 0x70, 0x71, 0x72], EMPTY),
}
# The Symbol font's signs, which change what a figure means.
SIGNS = {0x2D: "-", 0xA3: "≤", 0xB0: "°", 0xB1: "±", 0xB3: "≥", 0xB4: "×", 0xD6: "√", 0x6D: "μ", 0x57: "Ω"}


def as_drawn(text: str, font: str) -> str:
    """Each code may also stand in the private range that begins at F000."""
    font = font.lower().replace(" ", "").replace("-", "")
    if known := next((codes for name, codes in SYMBOLS.items() if name in font), None):
        return text.translate(known | {0xF000 + code: sign for code, sign in known.items()})
    if "symbol" in font:
        return text.translate(
            {0xF000 + code: SIGNS.get(code, chr(code)) for code in [*range(32, 64), *SIGNS]}
        )
    return text
