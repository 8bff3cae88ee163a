# Tangled from chapters/12-diagnostics.nw; edit that file. Checksum 3323666003.
linreg fit data/diabetes.csv --target progression --features age,bmi,bp \
    --se hc3
