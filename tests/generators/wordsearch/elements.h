// A long list that is known to be hard to pack.
#pragma once

#include <QStringList>

namespace ws::test {

inline QStringList chemicalElements()
{
    return QString::fromLatin1("hydrogen helium lithium beryllium boron carbon nitrogen oxygen "
                               "fluorine neon sodium "
                               "magnesium aluminium silicon phosphorus sulfur chlorine argon "
                               "potassium calcium scandium "
                               "titanium vanadium chromium manganese iron cobalt nickel copper "
                               "zinc gallium germanium "
                               "arsenic selenium bromine krypton rubidium strontium yttrium "
                               "zirconium niobium molybdenum "
                               "technetium ruthenium rhodium palladium silver cadmium indium tin "
                               "antimony tellurium "
                               "iodine xenon caesium barium lanthanum cerium praseodymium "
                               "neodymium promethium samarium "
                               "europium gadolinium terbium dysprosium holmium erbium thulium "
                               "ytterbium lutetium hafnium "
                               "tantalum tungsten rhenium osmium iridium platinum gold mercury "
                               "thallium lead bismuth "
                               "polonium astatine radon francium radium actinium thorium "
                               "protactinium uranium neptunium "
                               "plutonium americium curium berkelium californium einsteinium "
                               "fermium mendelevium nobelium "
                               "lawrencium rutherfordium dubnium seaborgium bohrium hassium "
                               "meitnerium darmstadtium "
                               "roentgenium copernicium nihonium flerovium moscovium livermorium "
                               "tennessine oganesson")
        .split(u' ');
}

} // namespace ws::test
