# Tangled from chapters/16-ridge.nw; edit that file. Checksum 1910006299.
linreg fit data/diabetes.csv --target progression --ridge cv |
    grep -e Effective -e Penalty -e 'Held-out [sR]'
echo
linreg fit data/diabetes.csv --target progression --cv 10 |
    grep 'Held-out [sR]'
