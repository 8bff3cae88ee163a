# Tangled from chapters/03-inference.nw; edit that file. Checksum 3423307180.
linreg fit data/diabetes.csv --target progression --solver cholesky
