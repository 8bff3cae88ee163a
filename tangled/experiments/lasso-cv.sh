# Tangled from chapters/17-lasso.nw; edit that file. Checksum 2520810306.
linreg fit data/diabetes.csv --target progression --lasso cv |
    grep -e Effective -e Penalty -e 'Held-out [sR]'
