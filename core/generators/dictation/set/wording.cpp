#include "core/generators/dictation/set/wording.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/generators/titles.h"

#include <algorithm>

namespace ws::dictation {

QString taskTitle(const Quiz &quiz)
{
    switch (quiz.mode) {
    case Mode::Word:
        break;
    case Mode::Meaning:
        return Tr::tr("Write the meanings");
    case Mode::Mixed:
        return Tr::tr("Write the word or its meaning");
    case Mode::Listening:
        return Tr::tr("Listen and write the words");
    case Mode::FirstLetter:
        return Tr::tr("Finish the words");
    case Mode::MissingLetters:
        return Tr::tr("Fill in the gaps");
    case Mode::Scrambled:
        return Tr::tr("Put in order and write");
    case Mode::Matching:
        return Tr::tr("Read and match");
    case Mode::Trace:
    case Mode::PictureTrace:
        return Tr::tr("Trace and copy the words");
    case Mode::Picture:
        return Tr::tr("Look and write");
    case Mode::PictureMatching:
        return Tr::tr("Look and match");
    case Mode::PictureChoice:
        return Tr::tr("Look and circle the word");
    case Mode::SentenceGap:
        return Tr::tr("Complete the sentences");
    }
    const auto isChinese = [](const QuizItem &item) { return hasHanzi(item.entry.term); };
    return std::ranges::all_of(quiz.items, isChinese) ? Tr::tr("Write the Chinese words")
                                                      : Tr::tr("Write the words");
}

QString titleOf(const Quiz &quiz)
{
    lists::Entries entries;
    for (const QuizItem &item : quiz.items)
        entries.append(item.entry);
    return withLesson(taskTitle(quiz), lists::commonUnit(entries));
}

QString instructionFor(const Quiz &quiz)
{
    switch (quiz.mode) {
    case Mode::Word:
        break;
    case Mode::Meaning:
        return Tr::tr("Read each word, and write what it means.");
    case Mode::Mixed:
        return Tr::tr("Write the word or the meaning that is missing.");
    case Mode::Listening:
        return Tr::tr("Write each word that you hear.");
    case Mode::FirstLetter:
        return Tr::tr("The first letter is there. Write the rest.");
    case Mode::MissingLetters:
        return Tr::tr("Write the letters that are missing.");
    case Mode::Scrambled:
        return Tr::tr("Put the letters in order, and write the word.");
    case Mode::Matching:
        return Tr::tr("Draw a line from each word to its meaning.");
    case Mode::Trace:
    case Mode::PictureTrace:
        return Tr::tr("Trace, then write it yourself.");
    case Mode::Picture:
        return Tr::tr("Write the word for each picture.");
    case Mode::PictureMatching:
        return Tr::tr("Draw a line from each picture to its word.");
    case Mode::PictureChoice:
        return Tr::tr("Circle the word that goes with the picture.");
    case Mode::SentenceGap:
        return Tr::tr("Read each sentence, and write the missing word.");
    }
    return Tr::tr("Read each clue, and write its word.");
}

} // namespace ws::dictation
