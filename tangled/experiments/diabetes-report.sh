# Tangled from chapters/02-multiple-regression.nw; edit that file. Checksum 2170782240.
linreg fit data/diabetes.csv --target progression --solver cholesky --se none
