# Tangled from chapters/11-transformations.nw; edit that file. Checksum 3563770472.
linreg fit data/california.csv --target median_house_value \
    --features median_income,total_bedrooms,ocean_proximity \
    --log total_bedrooms --degree 2 --missing median --se none 2>&1 | fold -s
