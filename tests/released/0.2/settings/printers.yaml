format: 1
default: home
printers:
  home:
    flip: short
    back-offset: 0.5,-1
