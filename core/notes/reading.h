// What is said about reading a file.
#pragma once
#include "core/notes/note.h"

namespace sx::say {

// Errors
inline constexpr Code kCannotOpen{QT_TRANSLATE_NOOP("sx::Tr", "Cannot open “%1”: %2.")};
inline constexpr Code kNoSuchFile{QT_TRANSLATE_NOOP("sx::Tr", "There is no file “%1”.")};
inline constexpr Code kIsFolder{QT_TRANSLATE_NOOP("sx::Tr", "“%1” is a folder. Choose a table inside it.")};
inline constexpr Code kEmptyFile{QT_TRANSLATE_NOOP("sx::Tr", "The file is empty.")};
inline constexpr Code kNoRows{QT_TRANSLATE_NOOP("sx::Tr", "The file has no rows of data.")};
inline constexpr Code kBinaryFile{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "This is a binary file, not a text table: line %1 holds a zero byte. If it is UTF-16 "
                      "text, name that encoding (--encoding UTF-16LE).")};
inline constexpr Code kWrongEncoding{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "The file is not in the %1 encoding: line %2 holds other bytes. Name its encoding, "
                      "such as GB18030, Shift_JIS or Windows-1252 (--encoding).")};
inline constexpr Code kUnknownEncoding{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” is not a known encoding. Try UTF-8, GB18030, Shift_JIS or Windows-1252.")};
inline constexpr Code kFileTooLarge{
    QT_TRANSLATE_NOOP("sx::Tr", "The file is larger than the limit of 2 GiB.")};
inline constexpr Code kTooManyRows{
    QT_TRANSLATE_NOOP("sx::Tr", "The table has more than the limit of %1 rows.")};
inline constexpr Code kTooManyColumns{
    QT_TRANSLATE_NOOP("sx::Tr", "The table has %1 columns; the limit is %2.")};
inline constexpr Code kTableTooLarge{QT_TRANSLATE_NOOP(
    "sx::Tr", "The table needs more memory than the machine can spare. Use fewer rows or columns.")};
inline constexpr Code kOpenQuote{
    QT_TRANSLATE_NOOP("sx::Tr", "Line %1 opens a quotation mark that is not closed in its row.")};
inline constexpr Code kLongRow{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Line %1 has %2 cells where the table has %3 columns; column %4 holds “%5”. Put quotes "
                      "around a cell that contains the separator.")};
inline constexpr Code kShortSpacedRow{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "Line %1 has %2 cells where the table has %3 columns, and spaces do not show which is "
                      "missing. Write NA in the gap.")};
inline constexpr Code kAmbiguousNumber{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "“%1” on line %2, column “%3”, could be %4 or %5. Say which mark is the decimal one (--decimal).")};
inline constexpr Code kCannotWrite{QT_TRANSLATE_NOOP("sx::Tr", "Cannot write “%1”: %2.")};

// Notes
inline constexpr Code kSkippedTop{
    QT_TRANSLATE_NOOP("sx::Tr", "Lines of title or comment skipped above the table: %1.")};
inline constexpr Code kSkippedUnits{QT_TRANSLATE_NOOP(
    "sx::Tr", "Line %1, under the header, holds units or a second header, and was skipped.")};
inline constexpr Code kSkippedLines{
    QT_TRANSLATE_NOOP("sx::Tr", "Comments, totals or repeated headers skipped: %1, the first on line %2.")};
inline constexpr Code kBlankRows{QT_TRANSLATE_NOOP("sx::Tr", "Rows of bare separators skipped: %1.")};
inline constexpr Code kEmptyColumns{QT_TRANSLATE_NOOP("sx::Tr", "Empty columns without a name dropped: %1.")};
inline constexpr Code kShortRows{QT_TRANSLATE_NOOP(
    "sx::Tr", "Rows that end early, their last cells taken as missing: %1, the first on line %2.")};
inline constexpr Code kNoHeader{
    QT_TRANSLATE_NOOP("sx::Tr", "There is no header, so the columns are named x1, x2 and so on.")};
inline constexpr Code kNumericHeader{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "Line %1 counts up by one, so it is taken as the header. If it holds values, say so (--header no).")};
inline constexpr Code kRowNames{
    QT_TRANSLATE_NOOP("sx::Tr", "The header has one name too few; the first column is taken as row names.")};
inline constexpr Code kFewNames{
    QT_TRANSLATE_NOOP("sx::Tr", "The header names %1 of the %2 columns; the rest are named by position.")};
inline constexpr Code kRenamed{
    QT_TRANSLATE_NOOP("sx::Tr", "Column %1 repeats the name “%2” and is called “%3”.")};
inline constexpr Code kDecimalComma{QT_TRANSLATE_NOOP("sx::Tr", "Commas are read as decimal marks.")};
inline constexpr Code kThousands{
    QT_TRANSLATE_NOOP("sx::Tr", "In “%1”, “%2” is read as %3, its mark grouping thousands.")};
inline constexpr Code kMixedDecimals{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” has both decimal points and decimal commas; both are read as decimal marks.")};
inline constexpr Code kPercent{QT_TRANSLATE_NOOP("sx::Tr", "“%1” is in percent: 5% is read as 5.")};
inline constexpr Code kUnit{QT_TRANSLATE_NOOP("sx::Tr", "“%1” is read as numbers, without their unit “%2”.")};
inline constexpr Code kMixedUnits{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” mixes the signs %2, which are not converted; check that its values share one unit.")};
inline constexpr Code kStrayWord{QT_TRANSLATE_NOOP(
    "sx::Tr", "Words taken as missing in the number column “%1”: %2, the first being “%3” on line %4.")};
inline constexpr Code kCaseVariants{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” has labels that differ only in case, kept apart: “%2” and “%3”.")};
inline constexpr Code kSimilarLabels{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” has labels that are nearly the same, kept apart: “%2” and “%3”.")};
inline constexpr Code kSentinel{
    QT_TRANSLATE_NOOP("sx::Tr",
                      "%1 repeats far from the other values in %2. If it stands "
                      "for a missing value, treat it as one (--missing-in '%3').")};

inline constexpr Code kChangedWhileRead{QT_TRANSLATE_NOOP(
    "sx::Tr", "“%1” was cut short by another program while it was being read. Open it again.")};
inline constexpr Code kBadMissingIn{QT_TRANSLATE_NOOP(
    "sx::Tr", "--missing-in has “%1”, but takes COLUMN=VALUE with one of these columns: %2.")};
inline constexpr Code kAmbiguousDate{QT_TRANSLATE_NOOP("sx::Tr",
                                                       "“%2” on line %3, column “%1”, could be %4 or %5. Say "
                                                       "which part comes first (--dates dmy, mdy or ymd).")};
inline constexpr Code kStrayDate{QT_TRANSLATE_NOOP(
    "sx::Tr", "Cells that are no dates, taken as missing in “%1”: %2, the first being “%3” on line %4.")};
inline constexpr Code kCodes{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” holds codes, such as “%2”, so it is a category.")};
inline constexpr Code kNotDates{QT_TRANSLATE_NOOP("sx::Tr", "“%1” cannot be read as dates: it holds “%2”.")};
inline constexpr Code kNotNumbers{
    QT_TRANSLATE_NOOP("sx::Tr", "“%1” cannot be read as numbers: it holds “%2”.")};
inline constexpr Code kLostWords{
    QT_TRANSLATE_NOOP("sx::Tr", "Cells of “%1” that are no numbers, taken as missing: %2.")};
inline constexpr Code kBadKind{QT_TRANSLATE_NOOP(
    "sx::Tr",
    "--kind has “%1”, but takes COLUMN=number, category, date or text, with one of these columns: %2.")};
inline constexpr Code kTotalsRow{
    QT_TRANSLATE_NOOP("sx::Tr", "The last row holds the sums of the others, so it is left blank.")};

}  // namespace sx::say
