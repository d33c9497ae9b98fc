// What is said about a wrong command line.
#pragma once
#include "core/notes/note.h"

namespace sx::say {

inline constexpr Code kWrongFiles{QT_TRANSLATE_NOOP("sx::Tr", "Usage: separatrix %1")};
inline constexpr Code kNotForCommand{
    QT_TRANSLATE_NOOP("sx::Tr", "--%1 does not apply to this command. Usage: separatrix %2")};
inline constexpr Code kMissingOption{QT_TRANSLATE_NOOP("sx::Tr", "--%1 is needed. Usage: separatrix %2")};
inline constexpr Code kNeedsGenerator{
    QT_TRANSLATE_NOOP("sx::Tr", "--%1 applies only to a generated table, such as --sample moons.")};
inline constexpr Code kSeeHelp{
    QT_TRANSLATE_NOOP("sx::Tr", "%1 “separatrix --help” lists the commands and options.")};
inline constexpr Code kBadSize{
    QT_TRANSLATE_NOOP("sx::Tr", "--size is “%1”, but must be WIDTHxHEIGHT, each from 300 to 8000.")};

inline constexpr Code kNoSuchPlot{
    QT_TRANSLATE_NOOP("sx::Tr", "--plot %1 does not apply to the model %2 on this table.")};
inline constexpr Code kBadAxes{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "--axes is “%1”, but must be auto, pca, plane, atlas, feature-atlas, or two of these as X,Y: %2.")};
inline constexpr Code kTooFewInputs{QT_TRANSLATE_NOOP(
    "sx::Tr", "--axes %1 needs more than two features. This table's own columns show the whole model.")};
inline constexpr Code kHoldNeedsColumns{
    QT_TRANSLATE_NOOP("sx::Tr", "--hold applies only to two columns (--axes X,Y).")};
inline constexpr Code kPositionsNeedMap{
    QT_TRANSLATE_NOOP("sx::Tr", "--positions needs the main plot, which --plot %1 does not have.")};

inline constexpr Code kTooManyPlots{
    QT_TRANSLATE_NOOP("sx::Tr", "--plot is “%1”, but takes one view, or two as A,B.")};
inline constexpr Code kNothingToChoose{
    QT_TRANSLATE_NOOP("sx::Tr", "--choose does not apply: this view has no choices.")};
inline constexpr Code kLessonAlone{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "--lesson stands instead of a table and its options, and takes only --output OUT.pdf and --theme.")};
inline constexpr Code kNeedsTarget{QT_TRANSLATE_NOOP(
    "sx::Tr", "%1 needs a target to predict. Choose one (--target), and a model that predicts.")};

}  // namespace sx::say
