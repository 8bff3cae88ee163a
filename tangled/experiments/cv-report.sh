# Tangled from chapters/14-cross-validation.nw; edit that file. Checksum 3648085068.
linreg fit data/diabetes.csv --target progression --lasso cv |
    grep -e Penalty -e Held-out -e R-squared
