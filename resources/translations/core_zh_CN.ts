<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>core</name>
    <message>
        <source>The program&apos;s file %1 is missing. Install Worksheet Studio again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;. Choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sam</source>
        <extracomment>Stands for a pupil&apos;s name until a class list is chosen.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no input file, so %2 cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pupil is ticked. Tick at least one in the class list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is empty. Add a sheet to it from any tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The margins and header leave no room on this paper. Choose a larger paper or a smaller margin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some sheets are alike, because these settings allow no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet %1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A date pattern, as in QDate::toString().</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>A date pattern, as in QDate::toString().</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil&apos;s number, printed after the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil&apos;s class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving a pupil out changes no one else&apos;s sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading. Left empty, it names the exercise. {name} stands for the pupil&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it the exercise has more room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blanks to fill in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines under the title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the sheet stands upright or on its side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty border. Some printers cut off what is nearer than 13 mm to the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper in the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The short side of a custom paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long side of a custom paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sheets on one leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two half-size sheets with a line to cut along: A5 on A4, A4 on A3, 16K on 8K. Nothing is shrunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicator (black only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a duplicator, pale lines become dots and outlines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed where there is more than one page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code for finding the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short code at the foot of the page. Type it into History to get the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a file of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether answer keys are printed or exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys on a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller keys save paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A and B for neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A different one each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who gets which exercise. All are equally difficult.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many different sheets are made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pupil gets a sheet with their name on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed in the header, in place of the list&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of each sheet. The key comes once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-sided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pupil starts on a new leaf, and no key lands on the back of a sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes %1 pages, and the limit is %2. Ask for fewer sheets, days or copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printer test page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold a ruler to this page. The top ruler should measure %1 mm, and the left one %2 mm.
If they are shorter, the printer is shrinking the page: turn off &quot;fit to page&quot;, and choose the paper that is really in the tray.
All the lines below should show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name on the cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each day has all the sheets, with new exercises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A date such as 2027-01-25 puts each day&apos;s date in its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip weekends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates pass over Saturday and Sunday.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first page with the title and the pupil&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first day (first_date) cannot be &quot;%1&quot;. Write it as year-month-day, such as 2027-01-25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sheets or settings are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workbook holds at most %1 sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet can repeat 1 to %1 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 must end in .pdf, .svg, .png or .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder or device has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sheet has no answer key. Set Answers to None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages run from 1 to %1 only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk may be full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no printer &quot;%1&quot;: none is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no printer &quot;%1&quot;. The printers are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer %1 cannot print within %2 mm of the edge, so part of the sheet may be cut off. Set the margin to %3 mm or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take paper of %2 × %3 mm. Choose another paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot print to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot prepare the PDF in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The font %1 is missing. Install the package %2, or put the file in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No font has these characters, so they are left blank: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1… (%2 characters)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) cannot be &quot;%3&quot;. It takes: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. The settings are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the number after &quot;%2&quot; must be from 0 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text of up to %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one or more of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of %1 to %2 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a file of Worksheet Studio (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes from a newer Worksheet Studio (format %2). Update the program to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file of Worksheet Studio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a file of another kind (%2), and cannot be opened here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program&apos;s file %1 is damaged. Install Worksheet Studio again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a preset for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no preset &quot;%2&quot;. The command &quot;list&quot; shows them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name needs 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is saved under the name &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
