# The catalogues that po/*.po become, and the wide letters that Chinese and Japanese need.

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_program(MSGFMT msgfmt REQUIRED)
set(pack_glyphs ${PROJECT_SOURCE_DIR}/scripts/pack_glyphs.py)
set(pack_languages ${PROJECT_SOURCE_DIR}/scripts/pack_languages.py)

# The Chinese font is under the GPL, so these files stay out of the programs, which find them here
# as they will once installed. Without a font, the system's or the browser's own stand in.
set(glyph_folder ${PROJECT_BINARY_DIR}/share/caveman/glyphs)
caveman_find_font(CAVEMAN_CHINESE_FONT "WenQuanYi Bitmap Song" wenquanyi_9pt.pcf)
caveman_find_font(CAVEMAN_JAPANESE_FONT "A font of 12 pixels in JIS X 0208" mplus_j12r.pcf)
set(fonts "")
set(licence ${PROJECT_SOURCE_DIR}/assets/packaging/glyphs-licence.txt)
if(CAVEMAN_CHINESE_FONT)
  list(APPEND fonts --chinese ${CAVEMAN_CHINESE_FONT})
endif()
if(CAVEMAN_JAPANESE_FONT)
  list(APPEND fonts --japanese ${CAVEMAN_JAPANESE_FONT})
endif()
file(GLOB gpl /usr/share/common-licenses/GPL-2)
add_custom_command(
  OUTPUT ${glyph_folder}/README.txt
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${glyph_folder}
  COMMAND Python3::Interpreter -B ${pack_glyphs} wide ${glyph_folder} ${fonts}
  COMMAND ${CMAKE_COMMAND} -E cat ${licence} ${gpl} > ${glyph_folder}/README.txt
  DEPENDS ${pack_glyphs} ${licence}
  COMMENT "Packing the wide letters"
  VERBATIM)

set(language_folder ${PROJECT_BINARY_DIR}/languages)
file(MAKE_DIRECTORY ${language_folder})
file(GLOB po_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
set(catalogues "")
foreach(po IN LISTS po_files)
  get_filename_component(code ${po} NAME_WE)
  string(REPLACE _ - code ${code})
  list(APPEND catalogues ${language_folder}/${code}.catalogue)
endforeach()
list(TRANSFORM catalogues APPEND .gz OUTPUT_VARIABLE zipped_catalogues)
add_custom_command(
  OUTPUT ${language_folder}/language_list.c ${language_folder}/cover.json ${catalogues}
         ${zipped_catalogues}
  COMMAND Python3::Interpreter -B ${pack_languages} ${glyph_folder} ${po_files}
  DEPENDS ${pack_languages} ${po_files} ${glyph_folder}/README.txt
          ${PROJECT_SOURCE_DIR}/client/web/page/boot.js
  WORKING_DIRECTORY ${language_folder}
  COMMENT "Compiling the translations"
  VERBATIM)
add_library(language_list STATIC ${language_folder}/language_list.c)
