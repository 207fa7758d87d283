#!/usr/bin/env bash
# Uses the installer and the zip as a teacher and a script would. Run it through session.sh.
set -euo pipefail
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
setup=$(echo "$PWD"/build/windows/*-setup.exe)
zip=$(echo "$PWD"/build/windows/*.zip)
linux=$PWD/build/release/bin/worksheet-studio
drive=$WINEPREFIX/drive_c
user=$drive/users/$(id -un)
installed="$drive/教学 软件/练习纸"
work=$user/AppData/Local/WorksheetStudio
export WORKSHEET_STUDIO_HOME=
cd "$drive"

studio() { wine "$installed/worksheet-studio.com" "$@"; }
shortcuts() { find "$user"/{Desktop,AppData}/ -name '*.lnk' | wc -l; }
# xdotool's own --sync gives up when some other window closes during its search.
window() { timeout 60 sh -c "until xdotool search --onlyvisible --name '$1'; do sleep 0.5; done"; }

echo 'A silent install, to a Chinese path with a space'
[ "$(stat -c %s "$setup")" -lt 50000000 ]
cp "$setup" setup.exe
# NSIS takes /D= only without quotes, which Wine would add.
wine setup.exe /S '/D=C:\教学' '软件\练习纸'
[ "$(shortcuts)" -eq 2 ]
for licence in andika arphic-ukai compact-enc-det gcc-runtime libzip lxgw-wenkai mingw-w64 \
    qt-lgpl qt-third-party unihan-unicode-license zlib; do
    [ -s "$installed/resources/licences/$licence.txt" ]
done

echo 'Chinese arguments, output and exit status, through cmd'
printf '姓名\r\n张三\r\n刘䶮\r\nCON\r\n' | iconv -t GB18030 >'三 班.csv'
WINEPATH='C:\教学 软件\练习纸' wine cmd /c worksheet-studio make maze --roster '三 班.csv' \
    --each-pupil '周五 作业' --set title=走迷宫
pdftotext '周五 作业/02-刘䶮.pdf' - | grep -q 走迷宫
[ -s '周五 作业/03-_CON.pdf' ]
status=0
WINEPATH='C:\教学 软件\练习纸' wine cmd /c worksheet-studio make 迷 --lang zh_CN -o - 2>errors || status=$?
[ $status -eq 2 ]
grep -q '没有.*迷' errors

echo 'Class sets, whose threads end'
for generator in copybook dictation arithmetic maze wordsearch; do
    for _ in 1 2 3 4; do
        studio make $generator --versions 8 -o set.pdf 2>/dev/null
    done
done

echo 'The same JSON as on Linux, for every preset'
count=0
while read -r generator preset; do
    arguments=(make "$generator" --preset "$preset" --seed 1 --lang zh_CN -o -)
    # Not by process substitution, which would hide either program's failure.
    "$linux" "${arguments[@]}" >linux.json
    if ! studio "${arguments[@]}" </dev/null | cmp - linux.json; then
        echo "FAILED: ${arguments[*]}" >&2
        exit 1
    fi
    count=$((count + 1))
done < <("$linux" list | awk '/^[a-z]/ { generator = $1; next } { print generator, $1 }')
echo "$count presets"
[ $count -ge 195 ]

echo 'A double-clicked sheet opens the window, and an upgrade waits for it to close'
studio make sudoku -o '我的 数独.wssheet'
# Windows merges a user's file types with the computer's, and Wine does not.
for key in .wssheet WorksheetStudio.wssheet; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f >/dev/null
done
wine start '我的 数独.wssheet'
window 'Worksheet Studio' >/dev/null
if wine setup.exe /S; then false; fi
wine taskkill /im worksheet-studio.exe >/dev/null
timeout 60 sh -c "until [ -e '$work/session.json' ]; do sleep 0.2; done; sleep 3"
grep -q '"tab": "sudoku"' "$work/session.json"

echo "An upgrade goes to the same place, and uninstalling leaves the teacher's work"
echo old >"$installed/resources/presets/maze.json"
echo mine >"$installed/mine.txt"
wine setup.exe /S
studio list >/dev/null
wine "$installed/Uninstall.exe" /S
timeout 60 sh -c "while wine reg query 'HKCU\\Software\\Classes\\.wsbook' >/dev/null; do sleep 1; done"
[ "$(ls "$installed")" = mine.txt ]
[ "$(shortcuts)" -eq 0 ]
[ -s "$work/session.json" ]

echo 'The zip keeps its data beside itself'
rm -r "$work"
unzip -q "$zip" -d 'U 盘'
wine 'U 盘'/*/worksheet-studio.exe --lang zh_CN &
window 练习纸工坊 >/dev/null
wine taskkill /im worksheet-studio.exe >/dev/null
wait $!
ls 'U 盘'/*/user-data/session.json
[ ! -e "$work" ]
echo 'The packages passed.'
