# Tangled from chapters/16-ridge.nw; edit that file. Checksum 2466541199.
linreg fit data/diabetes.csv --target progression --ridge 10 | head -n 8
linreg path data/diabetes.csv --target progression --penalty ridge |
    head -n 1
