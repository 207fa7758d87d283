// Any file that readSource() takes, as text: for the tabs that take sums, puzzles or prose.
#pragma once

#include "core/files/decode.h"

namespace ws::lists {

/// A text file comes as it is. A row of a table becomes a line with a tab between its cells, empty
/// ones too; an empty row stays an empty line. Spaces at the end of a line are dropped.
Result<DecodedText> fileText(const QByteArray &bytes, std::optional<Encoding> encoding = {});

/// An error names the file.
Result<DecodedText> readFileText(const InputFile &file);

} // namespace ws::lists
