"""Draw memes, screenshots and pictures with no text. The fonts come with matplotlib."""

import io
import random
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

FONTS = Path(distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf"))
REGULAR = FONTS / "DejaVuSans.ttf"
BOLD = FONTS / "DejaVuSans-Bold.ttf"
CHAT_STYLES = ("discord", "bubbles", "group", "game")


def encode(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def animate(frames, format="GIF"):
    return encode(frames[0], format, save_all=True, append_images=frames[1:], duration=100)


def shrink(image, scale):
    size = (round(image.width * scale), round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS)


def scenery(seed=0, size=(512, 512)):
    """Soft shapes with grain, in place of a photograph."""
    rng = random.Random(seed)
    width, height = size
    image = Image.frombytes("RGB", (5, 5), rng.randbytes(75)).resize(size, Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(image)
    for _ in range(25):
        x, y = rng.randrange(width), rng.randrange(height)
        box = (x, y, x + rng.randrange(width // 3), y + rng.randrange(height // 3))
        rng.choice([draw.ellipse, draw.rectangle])(box, fill=tuple(rng.randbytes(3)))
    grain = np.random.default_rng(seed).integers(-8, 9, (height, width, 1))
    pixels = np.asarray(image.filter(ImageFilter.BoxBlur(2))) + grain
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def wrap(text, font, width):
    lines = []
    for word in text.split():
        if lines and font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)


def meme(top, bottom="", background=None, font=BOLD, fill="white", outline="black"):
    image = (background or scenery()).copy()
    width, height = image.size
    size = width // (12 if len(top + bottom) < 70 else 17)
    face = ImageFont.truetype(font, size)
    for text, y, anchor in [(top, 10, "ma"), (bottom, height - 10, "md")]:
        ImageDraw.Draw(image).multiline_text(
            (width / 2, y),
            wrap(text, face, width * 0.92),
            fill=fill,
            font=face,
            anchor=anchor,
            align="center",
            stroke_width=max(size // 16, 1) if outline else 0,
            stroke_fill=outline,
        )
    return image


def screenshot(messages, style="discord", dark=True, font=REGULAR, size=(750, 1334), points=30):
    """`messages` are pairs of a name and a text."""
    paper, ink, bubble = ("#313338", "#dbdee1", "#4a4d55") if dark else ("white", "#111", "#e9e9eb")
    image = Image.new("RGB", size, paper)
    draw = ImageDraw.Draw(image)
    face, small = ImageFont.truetype(font, points), ImageFont.truetype(font, points * 3 // 4)
    step, y = round(points * 1.35), 2 * points

    def write(x, y, text):
        for line in text.split("\n"):
            draw.text((x, y), line, fill=ink, font=face)
            y += step
        return y

    for number, (name, text) in enumerate(messages):
        colour = ("#e0679a", "#2fa866", "#4a9be8")[number % 3]
        clock = f"9:{10 + number} PM"
        if style == "game":
            y = write(points, y, wrap(f"{name}: {text}", face, size[0] - 2 * points))
        elif style == "discord":
            x = 4 * points
            draw.ellipse((points * 0.7, y, points * 3.2, y + points * 2.5), fill=colour)
            draw.text((x, y), name, fill=colour if number % 2 else ink, font=face)
            beside = (x + face.getlength(name) + points / 2, y + points / 4)
            draw.text(beside, f"Today at {clock}", fill="#8a8f98", font=small)
            y = write(x, y + step, wrap(text, face, size[0] - x - points)) + points
        else:
            body = wrap(text, face, size[0] * 0.68)
            width = max(*map(face.getlength, body.split("\n")), 7 * points * (style == "group"))
            x = size[0] - width - 1.5 * points if number % 2 else 1.5 * points
            bottom = y + step * (body.count("\n") + (3 if style == "group" else 1))
            edge = points / 2
            draw.rounded_rectangle((x - edge, y - edge, x + width + edge, bottom), edge, bubble)
            if style == "group":
                draw.text((x, y + points / 4), name, fill=colour, font=small)
                draw.text((x + width, bottom - step), clock, "#8a8f98", small, anchor="ra")
            write(x, y + step * (style == "group"), body)
            y = bottom + points
    return image
