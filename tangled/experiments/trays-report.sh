# Tangled from chapters/22-accuracy.nw; edit that file. Checksum 2656805933.
printf '%s\n' dose,tray_a,tray_b,growth \
    1,1,0,1 2,0,1,6 4,1,0,11 6,0,1,14 7,1,0,13 >trays.csv
linreg fit trays.csv --target growth --se none 2>&1 | fold -s
