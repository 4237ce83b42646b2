format: 1
default: home
printers:
  home:
    flip: short
    back-offset: 0.5,-1
    landscape-offset: 2,1
    margin: '4'
    paper: letter
  office:
    flip: long
    back-offset: 0,0
