# attrgen_generate(TARGET RULES.td [NAME name] [PREFIX prefix] [INCLUDE_DIRS dir...]
#                  [DEFINES macro...] [PARTIAL] [MAIN] [ENUMS_ONLY])
#
# Adds NAME.c to TARGET and puts NAME.h on its include path. NAME is the stem of RULES.td unless it
# is given. The other arguments are those of `attrgen gen`.
cmake_policy(VERSION 3.20)

function(attrgen_generate target rules)
  cmake_parse_arguments(PARSE_ARGV 2 arg
    "PARTIAL;MAIN;ENUMS_ONLY" "NAME;PREFIX" "INCLUDE_DIRS;DEFINES")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "attrgen_generate: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  # CMake would leave the generated source out without a word.
  if(NOT arg_ENUMS_ONLY AND NOT CMAKE_C_COMPILER_LOADED)
    message(FATAL_ERROR "attrgen_generate: the generated source is C, so add C to project()")
  endif()
  cmake_path(ABSOLUTE_PATH rules)
  if(NOT arg_NAME)
    cmake_path(GET rules STEM LAST_ONLY arg_NAME)
  endif()

  set(options)
  foreach(folder IN LISTS arg_INCLUDE_DIRS)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND options -I "${folder}")
  endforeach()
  foreach(macro IN LISTS arg_DEFINES)
    list(APPEND options -D "${macro}")
  endforeach()
  if(arg_PREFIX)
    list(APPEND options --prefix "${arg_PREFIX}")
  endif()
  if(arg_PARTIAL)
    list(APPEND options --partial)
  endif()
  if(arg_MAIN)
    list(APPEND options --main)
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.attrgen")
  set(stem "${folder}/${arg_NAME}")
  if(arg_ENUMS_ONLY)
    set(outputs "${stem}.h")
    list(APPEND options --enums-only -o "${stem}.h")
  else()
    set(outputs "${stem}.c" "${stem}.h")
    list(APPEND options -o "${stem}.c")
  endif()

  # attrgen leaves an unchanged output alone, so a stamp records that it ran.
  add_custom_command(
    OUTPUT "${stem}.stamp"
    BYPRODUCTS ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${ATTRGEN_EXECUTABLE}" gen "${rules}" ${options}
            -d "${stem}.d" --depfile-target "${stem}.stamp"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stem}.stamp"
    DEPENDS "${rules}" "${ATTRGEN_EXECUTABLE}"
    DEPFILE "${stem}.d"
    COMMENT "Generating ${arg_NAME} with attrgen"
    VERBATIM)
  target_sources(${target} PRIVATE "${stem}.stamp" ${outputs})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()
