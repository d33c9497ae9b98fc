// What is said about roles, the split and the preparation of features.
#pragma once
#include "core/notes/note.h"

namespace sx::say {

// Errors
inline constexpr Code kNoSuchColumn{
    QT_TRANSLATE_NOOP("sx::Tr", "There is no column “%1”. The columns are %2.")};
inline constexpr Code kNoTarget{
    QT_TRANSLATE_NOOP("sx::Tr", "No column suits as the target. Choose one (--target).")};
inline constexpr Code kNoFeatures{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "There is no feature to learn from besides the target “%1”. If the columns were not "
                      "split, name the separator (--separator).")};
inline constexpr Code kTargetAsFeature{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” is the target, so it cannot be a feature too.")};
inline constexpr Code kTargetNotNumeric{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Regression needs numbers, but “%1” holds labels. If they are amounts, change its kind "
                      "(--kind COLUMN=number).")};
inline constexpr Code kTargetTooLarge{QT_TRANSLATE_NOOP(
    "sx::Tr", "The values of “%1” are too large to square. Divide them by a power of ten.")};
inline constexpr Code kUnscaledTooLarge{QT_TRANSLATE_NOOP(
    "sx::Tr", "The values of “%1” are too large to use unscaled. Choose standard scaling.")};
inline constexpr Code kTooManyClasses{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” has more than the limit of %2 classes. Choose another target, or regression.")};
inline constexpr Code kTooManyTerms{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "These settings need more than the limit of %1 terms. Lower the degree or use fewer features.")};
inline constexpr Code kTooMuchMemory{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "This needs %1 GB of memory, more than the machine can spare. Lower the degree or use fewer features.")};
inline constexpr Code kBadTerm{QT_TRANSLATE_NOOP(
    "sx::Tr", "The term “%1” is not a product of features, such as x1^2 or x1*x2. The features are %2.")};
inline constexpr Code kMissingColumn{
    QT_TRANSLATE_NOOP("sx::Tr", "The model needs the column “%1”, which the file lacks.")};
inline constexpr Code kColumnNotNumeric{
    QT_TRANSLATE_NOOP("sx::Tr", "The model needs numbers in “%1”, but the file has text there.")};

// Notes
inline constexpr Code kGuessedTarget{QT_TRANSLATE_NOOP("sx::Tr", "The target is guessed to be “%1”.")};
inline constexpr Code kLeftOutIdentifiers{
    QT_TRANSLATE_NOOP("sx::Tr", "Left out as identifiers or row numbers: %1.")};
inline constexpr Code kLeftOutText{QT_TRANSLATE_NOOP("sx::Tr", "Left out as free text: %1.")};
inline constexpr Code kLeftOutConstant{QT_TRANSLATE_NOOP("sx::Tr", "Left out as constant or empty: %1.")};
inline constexpr Code kNoTargetRows{
    QT_TRANSLATE_NOOP("sx::Tr", "Rows left out because they lack a target: %1.")};
inline constexpr Code kNoTargetWord{QT_TRANSLATE_NOOP(
    "sx::Tr", "Rows left out because they lack a target: %1. If “%2” is a class, keep it (--keep %2).")};
inline constexpr Code kInfiniteRows{
    QT_TRANSLATE_NOOP("sx::Tr", "Rows left out because they hold an infinite value: %1.")};
inline constexpr Code kFilledGaps{
    QT_TRANSLATE_NOOP("sx::Tr", "Gaps in “%1” (%3) are filled with the training median, %2.")};
inline constexpr Code kMissingLevel{
    QT_TRANSLATE_NOOP("sx::Tr", "Gaps in “%1” (%2) form a category of their own.")};
inline constexpr Code kEncoded{
    QT_TRANSLATE_NOOP("sx::Tr", "Encoded with one indicator for each category: %1.")};
inline constexpr Code kUnseenCategory{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” has categories that the training rows lack, which count as none of the known ones: %2.")};
inline constexpr Code kUnseenClass{
    QT_TRANSLATE_NOOP("sx::Tr", "Classes with no training row, which the model cannot predict: %1.")};
inline constexpr Code kRepeatedRows{QT_TRANSLATE_NOOP(
    "sx::Tr", "Test rows that also stand in the training rows, which flatters the test score: %1 of %2.")};
inline constexpr Code kUnclearTarget{
    QT_TRANSLATE_NOOP("sx::Tr", "The target is guessed to be “%1”, but could also be %2 (--target).")};
inline constexpr Code kPooled{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” has %2 categories. The %3 commonest stay apart, and the rest are pooled.")};
inline constexpr Code kDateParts{
    QT_TRANSLATE_NOOP("sx::Tr", "Dates give their position in time, in days from 1970: %1.")};
inline constexpr Code kDateCycles{QT_TRANSLATE_NOOP("sx::Tr", "Taken from dates, as categories: %1.")};
inline constexpr Code kNoTimeColumn{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "A split by time needs a column of dates or numbers (--split time:COLUMN). For rows "
                      "that stand in order, hold out the last ones (--split tail).")};
inline constexpr Code kOneGroup{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” has just one value, so the rows cannot be split by it.")};
inline constexpr Code kNoLogarithm{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” is %2 in row %3, and only positive numbers have a logarithm.")};
inline constexpr Code kLogOfClasses{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” holds classes, which have no logarithm.")};
inline constexpr Code kSkewedTarget{QT_TRANSLATE_NOOP("sx::Tr",
                                                      "A few large values of “%1” will dominate the fit. Its "
                                                      "logarithm is spread more evenly (--log-target yes).")};
inline constexpr Code kGiveaway{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "“%1” gives the target away: it reproduces “%2”, and the other columns do not come "
                      "near. The scores say little unless it is known beforehand.")};
inline constexpr Code kGiveawaySum{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "%1 gives the target away: it equals “%2”, and the other columns do not come near. The "
                      "scores say little unless these are known beforehand.")};
inline constexpr Code kWithoutTarget{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "No column looks like one to predict, so the rows are clustered. To predict one, make "
                      "it the target (--target).")};
inline constexpr Code kLabelAsFeature{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "“%1” looks like a label, but the rows are being told apart by it too. Set it aside to "
                      "compare the result with (--target).")};
inline constexpr Code kTooManyLabels{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” has more than %2 values, so it is no label to compare clusters with.")};
inline constexpr Code kNothingToCluster{QT_TRANSLATE_NOOP("sx::Tr", "No column can serve as a feature.")};

}  // namespace sx::say
