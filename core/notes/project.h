// What is said about project files and exports.
#pragma once
#include "core/notes/note.h"

namespace sx::say {

inline constexpr Code kDamagedProject{
    QT_TRANSLATE_NOOP("sx::Tr", "This project file is damaged or incomplete, so it cannot be opened.")};
inline constexpr Code kNotAProject{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” is not a Separatrix project. Make one with: separatrix fit FILE --save PROJECT.")};
inline constexpr Code kNewerProject{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "This project was saved by a newer Separatrix (format %1; this one reads up to %2). "
                      "Update the program to open it.")};
inline constexpr Code kProjectTooLarge{
    QT_TRANSLATE_NOOP("sx::Tr", "The project would pass the limit of 2 GiB, so it was not saved.")};
inline constexpr Code kWouldOverwrite{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” is the table that was read. Choose another name for the output.")};
inline constexpr Code kNothingTrained{QT_TRANSLATE_NOOP("sx::Tr", "This project holds no trained model.")};
inline constexpr Code kUnpredictedRows{
    QT_TRANSLATE_NOOP("sx::Tr", "Rows without a prediction because they hold an infinite value: %1.")};
inline constexpr Code kFilledNewGaps{
    QT_TRANSLATE_NOOP("sx::Tr", "Gaps in “%1” (%2) are filled with the training median.")};
inline constexpr Code kWrongColumnCount{QT_TRANSLATE_NOOP(
    "sx::Tr", "Without a header, columns match by position, so the file needs %1 columns; it has %2.")};
inline constexpr Code kScriptTable{
    QT_TRANSLATE_NOOP("sx::Tr", "The script reads its rows from “%1”. Keep the two files together.")};
inline constexpr Code kUnknownFormat{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” does not end in a known format. Use one of: %2.")};

inline constexpr Code kNoResult{QT_TRANSLATE_NOOP(
    "sx::Tr", "This run diverged, so it has no result. Train it again with a lower learning rate.")};
inline constexpr Code kRespelled{
    QT_TRANSLATE_NOOP("sx::Tr", "In “%1”, “%2” is read as the trained label “%3”.")};
inline constexpr Code kNewerSetting{QT_TRANSLATE_NOOP(
    "sx::Tr", "This project was saved by a newer Separatrix: it uses “%1”. Update the program to open it.")};
inline constexpr Code kScoreDiffers{QT_TRANSLATE_NOOP(
    "sx::Tr", "This project's model was saved with a loss of %1, but now gives %2, so it was not opened.")};
inline constexpr Code kSameOutput{
    QT_TRANSLATE_NOOP("sx::Tr", "--%1 and --%2 both name “%3”. Give each output its own name.")};
inline constexpr Code kChangedOnDisk{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "“%1” was changed by another window or program, so it was not saved. Use “Save project as” to "
    "keep both or to replace it.")};
inline constexpr Code kNoRecovery{
    QT_TRANSLATE_NOOP("sx::Tr", "No recovery copy can be kept, so save your work yourself. %1")};
inline constexpr Code kNoDisplay{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "The window needs a display, and none could be opened. Commands such as “separatrix fit FILE” "
    "need none; see --help.")};

inline constexpr Code kOpenedMeanwhile{
    QT_TRANSLATE_NOOP("sx::Tr", "Another table was opened meanwhile, so “%1” was not saved.")};
inline constexpr Code kNotALesson{QT_TRANSLATE_NOOP("sx::Tr", "This is not a sound lesson file: %1.")};
inline constexpr Code kNewerLesson{
    QT_TRANSLATE_NOOP("sx::Tr", "This lesson is of format %1, and this version reads up to %2.")};
inline constexpr Code kLessonTooLarge{
    QT_TRANSLATE_NOOP("sx::Tr", "A lesson file holds at most %1 MB. Use a smaller table.")};
inline constexpr Code kBadLessonField{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” is missing, too long or of the wrong kind")};
inline constexpr Code kBadGoal{
    QT_TRANSLATE_NOOP("sx::Tr", "the goal “%1” is not a name, then >=, <= or =, then a number")};
inline constexpr Code kLessonTextTooLong{
    QT_TRANSLATE_NOOP("sx::Tr", "A step's text holds at most %1 characters. Add another step for the rest.")};
inline constexpr Code kTooManySteps{QT_TRANSLATE_NOOP("sx::Tr", "A lesson holds at most %1 steps.")};
inline constexpr Code kUnknownLessonField{QT_TRANSLATE_NOOP("sx::Tr", "“%1” is no field of a lesson")};
inline constexpr Code kFaultInStep{QT_TRANSLATE_NOOP("sx::Tr", "Step %1 of the lesson: %2")};
inline constexpr Code kUnknownQuantity{
    QT_TRANSLATE_NOOP("sx::Tr", "It speaks of “%1”, which its run does not have.")};
inline constexpr Code kGoalIsShare{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” is a share from 0 to 1, so it cannot reach %2.")};
inline constexpr Code kUnknownControl{
    QT_TRANSLATE_NOOP("sx::Tr", "It offers a slider for “%1”, which its model does not have.")};
inline constexpr Code kOutcomeIsSettings{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "An outcome can change settings, but not the table, its rows or the pinned runs. Add "
                      "another step for those.")};

}  // namespace sx::say
