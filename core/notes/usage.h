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

}  // namespace sx::say
