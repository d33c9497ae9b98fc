// What is said about a run that is going badly.
#pragma once
#include "core/notes/note.h"

namespace sx::say {

inline constexpr Code kOscillating{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "The loss swings up and down instead of falling: each step overshoots. The learning rate is too high.")};
inline constexpr Code kCrawling{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "The loss is still falling, but very slowly: the learning rate is far below what this data allows.")};
inline constexpr Code kUnscaled{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” spreads %2 times as widely as “%3”, so unscaled it drowns the other features.")};
inline constexpr Code kNeverSettles{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "The perceptron has not settled: it keeps correcting itself for as long as no boundary "
                      "of this shape separates the classes.")};
inline constexpr Code kUnderfitting{QT_TRANSLATE_NOOP("sx::Tr",
                                                      "Underfitting: the model is too simple for this data. "
                                                      "In cross-validation, %1 = %2 does clearly better.")};
inline constexpr Code kOverfitting{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Overfitting: the model has learned noise in its training rows. In cross-validation, "
                      "%1 = %2 does clearly better.")};
inline constexpr Code kGuessing{
    QT_TRANSLATE_NOOP("sx::Tr", "The model does no better than always giving the same answer.")};
inline constexpr Code kUntruePicture{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "This projection hides most of what the model does: its map is little better than a "
                      "blank one (--axes auto).")};
inline constexpr Code kFlatteredByTime{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "The rows form a series in time, so a random split flatters the model: %1 on rows "
                      "between its training rows, but %2 on the latest ones (--split time).")};

}  // namespace sx::say
