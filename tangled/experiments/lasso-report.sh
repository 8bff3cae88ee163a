# Tangled from chapters/17-lasso.nw; edit that file. Checksum 496671378.
linreg fit data/diabetes.csv --target progression --lasso 5
