"""The colours of the cut-outs, which are also the inks of new colour puzzles."""

COLOURS = {
    "black": "#000000",
    "red": "#d92525",
    "dark_red": "#801020",
    "orange": "#f5821f",
    "yellow": "#ffd91a",
    "green": "#2fa043",
    "dark_green": "#14602a",
    "light_green": "#b8e688",
    "teal": "#0f9696",
    "blue": "#1f78dc",
    "dark_blue": "#17308a",
    "light_blue": "#8fd3fa",
    "purple": "#8a3fb8",
    "pink": "#f99ab8",
    "brown": "#8f5630",
    "beige": "#ecc48c",
    "grey": "#c4c4c4",
    "dark_grey": "#5f5f5f",
}
