# Writes NAME.c, which holds the bytes of FILES as an AssetList (see shared/base/asset.h).

set(arrays "")
set(rows "")
set(count 0)
foreach(path IN LISTS FILES)
  get_filename_component(file_name "${path}" NAME)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${count}[] = {${bytes}0};\n")
  string(APPEND rows
         "    {\"${file_name}\", (const char *)file${count}, sizeof file${count} - 1},\n")
  math(EXPR count "${count} + 1")
endforeach()

file(WRITE ${NAME}.c
     "#include \"shared/base/asset.h\"\n${arrays}"
     "static const Asset files[] = {\n${rows}    {0, 0, 0}};\n"
     "const AssetList ${NAME} = {files, ${count}};\n")
