// Simple line pictures that mark where a path begins and ends. A child can colour them in.
#pragma once

#include "core/page/drawing.h"

#include <array>

namespace ws::writing {

enum class Figure {
    Bee,
    Flower,
    Rabbit,
    Carrot,
    Mouse,
    Cheese,
    Cat,
    Fish,
    Car,
    House,
    Rocket,
    Moon,
    Snail,
    Mushroom,
    Caterpillar,
    Apple,
};

/// Someone, and where they want to go.
struct Journey
{
    Figure traveller;
    Figure goal;
};

constexpr std::array<Journey, 8> journeys{{
    {Figure::Bee, Figure::Flower},
    {Figure::Rabbit, Figure::Carrot},
    {Figure::Mouse, Figure::Cheese},
    {Figure::Cat, Figure::Fish},
    {Figure::Car, Figure::House},
    {Figure::Rocket, Figure::Moon},
    {Figure::Snail, Figure::Mushroom},
    {Figure::Caterpillar, Figure::Apple},
}};

/// `figure` centred on the origin, with all its ink inside a square of `sizeMm`. Travellers face
/// right or the viewer. It reads well from about 8 mm up.
Drawing picture(Figure figure, double sizeMm);

} // namespace ws::writing
