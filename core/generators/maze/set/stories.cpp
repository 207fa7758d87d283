#include "core/generators/maze/set/stories.h"

#include "core/base/tr.h"
#include "core/writing/pictures.h"

#include <algorithm>
#include <string_view>

namespace ws::maze {
namespace {

struct Story
{
    std::u16string_view journey;
    const char *line = nullptr;
};

constexpr std::array<Story, writing::journeys.size()> stories{{
    {u"bee", QT_TRANSLATE_NOOP("core", "Help the bee find the flower.")},
    {u"rabbit", QT_TRANSLATE_NOOP("core", "Help the hungry rabbit find the carrot.")},
    {u"mouse", QT_TRANSLATE_NOOP("core", "Help the mouse find the cheese.")},
    {u"cat", QT_TRANSLATE_NOOP("core", "Help the cat find the fish.")},
    {u"car", QT_TRANSLATE_NOOP("core", "Help the little car get home.")},
    {u"rocket", QT_TRANSLATE_NOOP("core", "Fly the rocket to the moon.")},
    {u"snail", QT_TRANSLATE_NOOP("core", "Help the snail reach the mushroom.")},
    {u"caterpillar", QT_TRANSLATE_NOOP("core", "Help the caterpillar find the apple.")},
    {u"dog", QT_TRANSLATE_NOOP("core", "Help the dog find its bone.")},
    {u"monkey", QT_TRANSLATE_NOOP("core", "Help the monkey find the banana.")},
    {u"panda", QT_TRANSLATE_NOOP("core", "Help the panda find the bamboo.")},
    {u"squirrel", QT_TRANSLATE_NOOP("core", "Help the squirrel find the chestnut.")},
    {u"frog", QT_TRANSLATE_NOOP("core", "Help the frog hop to the lotus.")},
    {u"butterfly", QT_TRANSLATE_NOOP("core", "Help the butterfly find the tulip.")},
    {u"chick", QT_TRANSLATE_NOOP("core", "Help the chick find its mother.")},
    {u"penguin", QT_TRANSLATE_NOOP("core", "Help the penguin find the fish.")},
    {u"turtle", QT_TRANSLATE_NOOP("core", "Help the turtle reach the island.")},
    {u"bear", QT_TRANSLATE_NOOP("core", "Help the bear find the honey.")},
    {u"elephant", QT_TRANSLATE_NOOP("core", "Help the elephant find the watermelon.")},
    {u"sheep", QT_TRANSLATE_NOOP("core", "Help the sheep find the grass.")},
    {u"pig", QT_TRANSLATE_NOOP("core", "Help the pig find the corn.")},
    {u"ant", QT_TRANSLATE_NOOP("core", "Help the ant find the sweet.")},
    {u"hedgehog", QT_TRANSLATE_NOOP("core", "Help the hedgehog find the strawberry.")},
    {u"bird", QT_TRANSLATE_NOOP("core", "Help the bird fly back to its nest.")},
    {u"camel", QT_TRANSLATE_NOOP("core", "Help the thirsty camel find the oasis.")},
    {u"crab", QT_TRANSLATE_NOOP("core", "Help the crab find the shell.")},
    {u"dinosaur", QT_TRANSLATE_NOOP("core", "Help the dinosaur find her egg.")},
    {u"unicorn", QT_TRANSLATE_NOOP("core", "Help the unicorn reach the rainbow.")},
    {u"horse", QT_TRANSLATE_NOOP("core", "Help the horse reach the castle.")},
    {u"robot", QT_TRANSLATE_NOOP("core", "Help the robot find the battery.")},
    {u"saucer", QT_TRANSLATE_NOOP("core", "Fly the saucer home to its planet.")},
    {u"bus", QT_TRANSLATE_NOOP("core", "Drive the bus to school.")},
    {u"fire_engine", QT_TRANSLATE_NOOP("core", "Hurry! Drive the fire engine to the fire.")},
    {u"ambulance", QT_TRANSLATE_NOOP("core", "Hurry! Drive the ambulance to the hospital.")},
    {u"bicycle", QT_TRANSLATE_NOOP("core", "Ride the bicycle to the tent.")},
    {u"football", QT_TRANSLATE_NOOP("core", "Kick the football into the goal.")},
}};

constexpr bool isOfJourney(const Story &story, const writing::Journey &journey)
{
    return story.journey == std::u16string_view(journey.id.utf16(), journey.id.size());
}
static_assert(std::ranges::equal(stories, writing::journeys, isOfJourney),
              "Each journey needs a story, at the same place.");

} // namespace

QString storyOf(size_t journey)
{
    return Tr::tr(stories.at(journey).line);
}

} // namespace ws::maze
