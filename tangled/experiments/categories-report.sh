# Tangled from chapters/10-categories.nw; edit that file. Checksum 2193267722.
printf '%s\n' dose,tray,growth 1,A,1 2,B,6 4,A,11 6,B,14 7,A,13 >trays.csv
linreg fit trays.csv --target growth --se none | head -n 7
