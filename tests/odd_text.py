"""The pieces that text is made of when it is meant to break something."""

MARKUP = [*"*_~|`\\[]()<>@#:-. \n", "||", "```", "> ", "-# ", "](http://a", "<@1", "<a:b:", "<t:1"]
UNICODE = [
    *"\x00\x1b\x85\ud800\udfff\ufeff\u202e\u200b\u200d\ufe0f\u0301\u0489\u3164\ufdfa\uff9e",
    *"аßİⓐ🇦🅰👩🏽中ا",
    "\U000e0061",
]
SPELLING = [*"aAbI1340$!+'’/,", "aaa", "a ", "aB", "http://"]
PIECES = MARKUP + UNICODE + SPELLING
