# Tangled from chapters/09-stochastic-descent.nw; edit that file. Checksum 616162210.
linreg fit data/diabetes.csv --target progression --solver sgd --se none |
    head -n 7
