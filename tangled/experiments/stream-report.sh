# Tangled from chapters/23-speed.nw; edit that file. Checksum 205961852.
awk 'BEGIN { print "x,y"; for (i = 0; i < 500000; i++)
    print i % 1000 "," 3 + 2 * (i % 1000) + int(i / 1000) % 2 }' |
    linreg fit - --target y --stream --se none
