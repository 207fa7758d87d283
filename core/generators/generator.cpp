#include "core/generators/generator.h"

#include "core/base/literals.h"
#include "core/tr.h"

namespace ws {

QString withPupilName(QString text, const Request &request)
{
    //: Stands for a pupil's name until a class list is chosen.
    return text.replace(u"{name}"_s, request.pupil.isEmpty() ? Tr::tr("Sam") : request.pupil);
}

Result<Imported> Generator::importInput(const lists::InputFile &file) const
{
    return badSetting(
        Tr::tr("%1 takes no input file, so %2 cannot be used.").arg(name(), file.path));
}

} // namespace ws
