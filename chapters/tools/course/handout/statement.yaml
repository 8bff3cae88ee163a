standalone: true
html-math-method:
  method: mathml
variables:
  geometry: margin=28mm
  maxwidth: 42em
