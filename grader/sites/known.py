"""The list of the course sites."""

from grader.sites.blackboard import BLACKBOARD
from grader.sites.brightspace import BRIGHTSPACE
from grader.sites.canvas import CANVAS
from grader.sites.moodle import MOODLE
from grader.sites.site import Site

# If two sites could have named a download, the earlier one is chosen. Canvas is last,
# since its pattern is the loosest.
SITES: list[Site] = [BLACKBOARD, MOODLE, BRIGHTSPACE, CANVAS]

# If two sites could have written a roster, the earlier one is chosen. Moodle is last,
# since its headers may be in any language.
SITES_BY_ROSTER: list[Site] = [CANVAS, BRIGHTSPACE, BLACKBOARD, MOODLE]
