"""windows_registry.py FROM TO: copies OpenGL's registry, less all that is not in OpenGL 3.3.

libepoxy makes a loader for each function that it finds there, and the linker can drop none.
"""
import sys
from xml.etree import ElementTree

tree = ElementTree.parse(sys.argv[1])
registry = tree.getroot()
extensions = registry.find('extensions')
for extension in list(extensions):
    # The generator names functions of these two.
    if extension.get('name') not in ('GL_APPLE_vertex_array_object', 'GL_EXT_framebuffer_object'):
        extensions.remove(extension)
for feature in registry.findall('feature'):
    if feature.get('api') != 'gl' or float(feature.get('number')) > 3.3:
        registry.remove(feature)

wanted = {command.get('name') for command in registry.findall('.//require/command')}
commands = registry.find('commands')
for command in list(commands):
    if command.findtext('proto/name') not in wanted:
        commands.remove(command)
    for alias in command.findall('alias'):
        command.remove(alias)
tree.write(sys.argv[2])
