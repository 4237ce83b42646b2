# `paper` and `accent` are light, and `ink` and `dark` are dark. The designs count on that.
modern:
  title: Modern
  description: Clean type, and clear colours on white.
  settings:
    fonts: {title: Source Sans 3, text: Source Sans 3, label: Source Sans 3}
    weights: {title: black}
    colors: {paper: "#fbfaf6", ink: "#1d2330", dark: "#182033", accent: "#f5c04a", main: "#22668f"}
    palette: ["#22668f", "#b83a32", "#2b7a4b", "#70459e", "#b85f0c", "#0f777c", "#ab3370", "#525e7a"]
legend:
  title: Legend
  description: Roman capitals, parchment, gold and jewel colours.
  settings:
    fonts: {title: Cinzel, text: Alegreya, label: Alegreya}
    weights: {title: black}
    colors: {paper: "#f8f0dc", ink: "#2a1e14", dark: "#17131c", accent: "#e3bb62", main: "#27477f"}
    palette: ["#1f5f96", "#a52a22", "#2b6e3c", "#643a94", "#a2601a", "#146d70", "#932a5c", "#545a68"]
storybook:
  title: Storybook
  description: Warm, round letters, cream and the colours of a farm.
  settings:
    fonts: {title: Young Serif, text: Nunito, label: Nunito}
    weights: {title: normal}
    colors: {paper: "#fff7e3", ink: "#3b2a22", dark: "#33281f", accent: "#f6c445", main: "#1f7a72"}
    palette: ["#3f8443", "#c4452b", "#2d76ad", "#c27a12", "#7d559f", "#1f7a72", "#b84570", "#6f6a62"]
playful:
  title: Playful
  description: Soft, bold letters in the colours of sweets.
  settings:
    fonts: {title: Nunito, text: Nunito, label: Nunito}
    weights: {title: extrabold}
    colors: {paper: "#fffdf8", ink: "#231c3d", dark: "#241b4b", accent: "#ffd23f", main: "#5b3fd1"}
    palette: ["#d42a63", "#1670d0", "#0b8560", "#d1500f", "#7a3fd1", "#087f94", "#b02aa6", "#56607f"]
deco:
  title: Deco
  description: The lettering of a 1920s theatre, in midnight blue and brass.
  settings:
    fonts: {title: Limelight, text: Source Sans 3, label: Josefin Sans}
    weights: {title: normal}
    colors: {paper: "#faf3e1", ink: "#181b2c", dark: "#111a33", accent: "#e6c36e", main: "#14605c"}
    palette: ["#14605c", "#9c2437", "#2a4a94", "#62348c", "#a5541c", "#3d6b2f", "#96306c", "#4d5466"]
gothic:
  title: Gothic
  description: Medieval letters, old vellum and dusky colours.
  settings:
    fonts: {title: Grenze, text: Alegreya, label: Grenze}
    weights: {title: bold}
    colors: {paper: "#f3e9d2", ink: "#261a18", dark: "#1c1420", accent: "#dcb866", main: "#6d1f33"}
    palette: ["#5a3585", "#8f2323", "#2f6146", "#274f7d", "#8d5518", "#1d6266", "#7f2a58", "#4f4b52"]
starship:
  title: Starship
  description: Geometric letters, cold white and glowing signals.
  settings:
    fonts: {title: Josefin Sans, text: Source Sans 3, label: Josefin Sans}
    weights: {title: bold}
    colors: {paper: "#f1f6fa", ink: "#101a26", dark: "#0b1422", accent: "#6fe3f0", main: "#1b64b8"}
    palette: ["#1b64b8", "#c8402a", "#11805f", "#7440c4", "#b96a06", "#0b7a8f", "#b82d7c", "#4d6078"]
poster:
  title: Poster
  description: Heavy type on newsprint, in the inks of an old poster.
  settings:
    fonts: {title: Source Sans 3, text: Alegreya, label: Josefin Sans}
    weights: {title: black}
    colors: {paper: "#f6eedb", ink: "#1f1b1a", dark: "#1f1b1a", accent: "#f4b73a", main: "#c3361f"}
    palette: ["#c3361f", "#1f6285", "#3c7440", "#b26410", "#6a4487", "#17726e", "#a53560", "#57534e"]
