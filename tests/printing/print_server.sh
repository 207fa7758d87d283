#!/usr/bin/env bash
# Runs a private CUPS server on FOLDER/sock until it is ended, and makes FOLDER/ready once it serves.
# Its default printer, `test`, writes PostScript to FOLDER/test.out, and takes nothing as large as A3.
# `laser` has wide margins.
# Usage: print_server.sh FOLDER
set -euo pipefail
folder=$1
export CUPS_SERVER=$folder/sock PATH=$PATH:/usr/sbin

# Started by root, the server runs its filters as another user.
chmod go+rx "$folder"
mkdir "$folder"/{ServerRoot,RequestRoot,CacheDir,StateDir,TempDir}
chmod a+rwx "$folder/TempDir"
{
    echo 'FileDevice Yes'
    for name in ServerRoot RequestRoot CacheDir StateDir TempDir AccessLog ErrorLog PageLog Printcap; do
        echo "$name $folder/$name"
    done
} >"$folder/cups-files.conf"
printf '%s\n' "Listen $CUPS_SERVER" 'Browsing Off' 'WebInterface No' \
    '<Policy default>' '<Limit All>' 'Order deny,allow' '</Limit>' '</Policy>' >"$folder/cupsd.conf"

cupsd -f -c "$folder/cupsd.conf" -s "$folder/cups-files.conf" &
trap 'kill $!; wait' EXIT
until [ -S "$CUPS_SERVER" ]; do
    kill -0 $!
    sleep 0.05
done
for printer in test:generic laser:laserjet; do
    # Option1 is the duplexer.
    lpadmin -p "${printer%:*}" -E -v "file://$folder/${printer%:*}.out" \
        -m "drv:///sample.drv/${printer#*:}.ppd" -o Option1=True
done
grep -vE ' (A3|Tabloid)/' "$folder/ServerRoot/ppd/test.ppd" >"$folder/small.ppd"
lpadmin -p test -P "$folder/small.ppd" -o Option1=True
lpadmin -d test
touch "$folder/ready"
wait
