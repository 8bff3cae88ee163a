# Tangled from chapters/13-unequal-errors.nw; edit that file. Checksum 3323666003.
linreg fit data/diabetes.csv --target progression --features age,bmi,bp \
    --se hc3
