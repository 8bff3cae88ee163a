# Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 2173585086.
linreg fit data/diabetes.csv --target progression --solver gd | head -n 3
linreg fit data/diabetes.csv --target progression --solver gd \
    --rate 1e-6 2>&1 | fold -s
