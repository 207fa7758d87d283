#include "core/generators/arithmetic/deal/tasks/countables.h"

#include "core/base/characters.h"
#include "core/base/tr.h"
#include "core/page/pictograms.h"

namespace ws::arithmetic {
namespace {

/// Up to two of them, side by side.
Picture sampleOf(const QString &emoji)
{
    return [shown = emoji.toUcs4().mid(0, 2)] {
        const double pitch = pictureSize.width() / static_cast<double>(shown.size());
        const double side = 0.9 * std::min(pitch, pictureSize.height());
        Drawing drawing;
        for (QPointF at(pitch / 2, pictureSize.height() / 2); const char32_t one : shown) {
            if (const auto picture = pictogram(one))
                drawing.place(picture, placement(at, side));
            at.rx() += pitch;
        }
        return drawing;
    };
}

void addKind(Options<QString> &options, const QString &name, Option<QString> whole,
             Options<QString> members)
{
    for (const Option<QString> &member : members)
        whole.value += member.value;
    members.insert(members.begin(), whole);
    for (const Option<QString> &option : members)
        options.push_back({option.value, option.id, option.label, sampleOf(option.value), name});
}

} // namespace

/// Each is one clear thing, even at the size of a fingertip. Cherries, say, would count as two.
Options<QString> thingOptions()
{
    Options<QString> options{{{}, u"any"_s, Tr::tr("A different one each time")}};
    addKind(options, Tr::tr("Animals"), {{}, u"animals"_s, Tr::tr("All animals")},
            {{u"🐟"_s, u"fish"_s, Tr::tr("Fish", "counted")},
             {u"🐤"_s, u"chick"_s, Tr::tr("Chicks")},
             {u"🐰"_s, u"rabbit"_s, Tr::tr("Rabbits")},
             {u"🐱"_s, u"cat"_s, Tr::tr("Cats")},
             {u"🐸"_s, u"frog"_s, Tr::tr("Frogs")},
             {u"🐢"_s, u"turtle"_s, Tr::tr("Turtles")},
             {u"🦋"_s, u"butterfly"_s, Tr::tr("Butterflies")},
             {u"🦆"_s, u"duck"_s, Tr::tr("Ducks")},
             {u"🐶"_s, u"dog"_s, Tr::tr("Dogs")},
             {u"🐷"_s, u"pig"_s, Tr::tr("Pigs")},
             {u"🐵"_s, u"monkey"_s, Tr::tr("Monkeys")},
             {u"🐭"_s, u"mouse"_s, Tr::tr("Mice")},
             {u"🐼"_s, u"panda"_s, Tr::tr("Pandas")},
             {u"🐧"_s, u"penguin"_s, Tr::tr("Penguins")},
             {u"🐌"_s, u"snail"_s, Tr::tr("Snails")},
             {u"🐞"_s, u"ladybird"_s, Tr::tr("Ladybirds")},
             {u"🦀"_s, u"crab"_s, Tr::tr("Crabs")},
             {u"🦕"_s, u"dinosaur"_s, Tr::tr("Dinosaurs")}});
    addKind(options, Tr::tr("Food and drink"), {{}, u"food"_s, Tr::tr("All food")},
            {{u"🍐"_s, u"pear"_s, Tr::tr("Pears")},
             {u"🍊"_s, u"orange"_s, Tr::tr("Oranges")},
             {u"🍓"_s, u"strawberry"_s, Tr::tr("Strawberries")},
             {u"🍑"_s, u"peach"_s, Tr::tr("Peaches")},
             {u"🍋"_s, u"lemon"_s, Tr::tr("Lemons")},
             {u"🍍"_s, u"pineapple"_s, Tr::tr("Pineapples")},
             {u"🥕"_s, u"carrot"_s, Tr::tr("Carrots")},
             {u"🍅"_s, u"tomato"_s, Tr::tr("Tomatoes")},
             {u"🌽"_s, u"corn"_s, Tr::tr("Corncobs")},
             {u"🍬"_s, u"sweet"_s, Tr::tr("Sweets")},
             {u"🍦"_s, u"ice_cream"_s, Tr::tr("Ice creams")},
             {u"🧁"_s, u"cake"_s, Tr::tr("Cakes")},
             {u"🍭"_s, u"lollipop"_s, Tr::tr("Lollipops")},
             {u"🥟"_s, u"dumpling"_s, Tr::tr("Dumplings")},
             {u"🥚"_s, u"egg"_s, Tr::tr("Eggs")}});
    addKind(options, Tr::tr("Nature"), {{}, u"nature"_s, Tr::tr("All of nature")},
            {{u"🍄"_s, u"mushroom"_s, Tr::tr("Mushrooms")},
             {u"🌷"_s, u"tulip"_s, Tr::tr("Tulips")},
             {u"🌼"_s, u"daisy"_s, Tr::tr("Daisies")},
             {u"🌻"_s, u"sunflower"_s, Tr::tr("Sunflowers")},
             {u"🍁"_s, u"leaf"_s, Tr::tr("Leaves", "counted")},
             {u"🌳"_s, u"tree"_s, Tr::tr("Trees")},
             {u"🐚"_s, u"shell"_s, Tr::tr("Shells")},
             {u"⭐"_s, u"star"_s, Tr::tr("Stars", "counted")},
             {u"☁"_s, u"cloud"_s, Tr::tr("Clouds")},
             {u"❄"_s, u"snowflake"_s, Tr::tr("Snowflakes")}});
    addKind(options, Tr::tr("Toys and things"), {{}, u"things"_s, Tr::tr("All toys and things")},
            {{u"🎈"_s, u"balloon"_s, Tr::tr("Balloons")},
             {u"🏀"_s, u"basketball"_s, Tr::tr("Basketballs")},
             {u"⚽"_s, u"football"_s, Tr::tr("Footballs")},
             {u"🧸"_s, u"teddy"_s, Tr::tr("Teddy bears")},
             {u"🎁"_s, u"present"_s, Tr::tr("Presents")},
             {u"🥁"_s, u"drum"_s, Tr::tr("Drums")},
             {u"🔔"_s, u"bell"_s, Tr::tr("Bells")},
             {u"🏮"_s, u"lantern"_s, Tr::tr("Lanterns")},
             {u"☂"_s, u"umbrella"_s, Tr::tr("Umbrellas")},
             {u"✏"_s, u"pencil"_s, Tr::tr("Pencils")},
             {u"🔑"_s, u"key"_s, Tr::tr("Keys", "counted")},
             {u"🧢"_s, u"cap"_s, Tr::tr("Caps", "counted")},
             {u"⛵"_s, u"boat"_s, Tr::tr("Boats")},
             {u"🚗"_s, u"car"_s, Tr::tr("Cars")},
             {u"🚀"_s, u"rocket"_s, Tr::tr("Rockets")},
             {u"✈"_s, u"plane"_s, Tr::tr("Planes")}});
    return options;
}

QStringList thingsOf(const QString &chosen)
{
    static const QString all = [] {
        QString members;
        for (const Option<QString> &option : thingOptions()) {
            if (option.value.toUcs4().size() == 1)
                members += option.value;
        }
        return members;
    }();
    return codePointsOf(chosen.isEmpty() ? all : chosen);
}

} // namespace ws::arithmetic
