# Cuts the variable Noto Sans CJK down to one weight and the characters that Kite's users type.
# Run with -P, given FONTTOOLS, SOURCE and OUTPUT.

get_filename_component(folder ${OUTPUT} DIRECTORY)
file(MAKE_DIRECTORY ${folder})
# Latin, Greek, Cyrillic, punctuation, arrows, kana and the unified ideographs.
set(ranges 20-17F,370-4FF,2000-206F,2190-22FF,3000-30FF,4E00-9FA5,FF00-FFEF)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${FONTTOOLS} subset ${SOURCE} --unicodes=${ranges} --layout-features=
  --output-file=${OUTPUT}.subset)
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${FONTTOOLS} varLib.instancer --quiet ${OUTPUT}.subset wght=400
  --output ${OUTPUT})
file(REMOVE ${OUTPUT}.subset)
