-- For pandoc: links between the manual's pages lead to their HTML, and a page's title is its first heading.

---@param link { target: string }
function Link(link)
  if not link.target:find("://") then
    link.target = link.target:gsub("%.md$", ".html"):gsub("%.md#", ".html#"):gsub("^LICENSE$", "../licences/ShuffleScope.txt")
  end
  return link
end

---@param page { meta: table, blocks: table[] }
function Pandoc(page)
  page.meta.pagetitle = pandoc.utils.stringify(page.blocks[1])
  return page
end
