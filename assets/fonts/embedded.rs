// Written by tools/fonts.py.
&[
    ("zh-Hans", include_bytes!("zh-Hans.otf")),
    ("zh-Hant", include_bytes!("zh-Hant.otf")),
]
